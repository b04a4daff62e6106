int* volatile nowhere;
int main(void) { return *nowhere; }
