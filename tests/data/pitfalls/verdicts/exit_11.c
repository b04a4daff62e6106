int main(void) { return 11; }
