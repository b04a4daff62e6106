/* MISTAKE: always joins a card to the result so far, and so misses the shape (a . b) . (c . d).

   Joins two of the remaining numbers in every way until one is left. Beside its value, each number carries
   what its formula is worth when the ranks stand for unrelated numbers: that tells repeats. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Number {
    double value, formula;
    char op;
    const struct Number *left, *right;
} Number;

char found[4000][40];
double formulas[4000];
int count;

char *write_text(char *out, const Number *x) {
    if (!x->op) return out + sprintf(out, "%d", (int)x->value);
    *out++ = '(';
    out = write_text(out, x->left);
    *out++ = x->op;
    out = write_text(out, x->right);
    return out + sprintf(out, ")");
}

double apply(char op, double x, double y) { return op == '+' ? x + y : op == '-' ? x - y : op == '*' ? x * y : x / y; }

void record(const Number *x) {
    if (fabs(x->value - 24) > 1e-9) return;
    for (int i = 0; i < count; i++)
        if (fabs(formulas[i] - x->formula) < 1e-9) return;
    formulas[count] = x->formula;
    write_text(found[count++], x);
}

void search(const Number **numbers, int size) {
    if (size == 1) record(numbers[0]);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) {
            if (i == j || (size < 4 && i != 0 && j != 0)) continue;
            const Number *x = numbers[i], *y = numbers[j], *rest[3];
            for (int k = 0, kept = 1; k < size; k++)
                if (k != i && k != j) rest[kept++] = numbers[k];
            for (const char *op = i < j ? "+-*/" : "-/"; *op; op++) {
                if (*op == '/' && fabs(y->value) < 1e-9) continue;
                Number joined = {apply(*op, x->value, y->value), apply(*op, x->formula, y->formula), *op, x, y};
                rest[0] = &joined;
                search(rest, size - 1);
            }
        }
    }
}

int read_card(void) {
    char name[4];
    scanf("%3s", name);
    return name[0] == 'A' ? 1 : name[0] == 'J' ? 11 : name[0] == 'Q' ? 12 : name[0] == 'K' ? 13 : atoi(name);
}

int main(void) {
    int hands;
    scanf("%d", &hands);
    while (hands--) {
        Number cards[4];
        const Number *numbers[4];
        for (int i = 0; i < 4; i++) {
            int rank = read_card();
            cards[i] = (Number){rank, exp(sin(rank))};
            numbers[i] = &cards[i];
        }
        count = 0;
        search(numbers, 4);
        printf("%d\n", count);
        for (int i = 0; i < count; i++) puts(found[i]);
    }
    return 0;
}
