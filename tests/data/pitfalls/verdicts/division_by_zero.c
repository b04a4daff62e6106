volatile int three = 3, zero;
int main(void) { return three / zero; }
