#include <cstdio>

int found[30000], count;

int questions(int holder, int after, int before, int limit) {
    if (after == before || limit < 0) return holder + 1;
    if (after > before) return 2 + questions((holder + 1) % 3, before, after - before, limit - 2);
    return 1 + questions((holder + 2) % 3, before - after, after, limit - 1);
}

int forget(int size) {
    count = 0;
    for (int i = 0; i < size; i++) found[i] = i;
}

int main() {
    int n, m;
    while (scanf("%d %d", &n, &m) == 2 && n != -1) {
        int holder = (n - 1) % 3;
        forget(m);
        for (int x = 1; x < m; x++) {
            int after = holder == 1 ? m - x : x;
            if (questions(holder, after, m - after, n) == n) found[count++] = x;
        }
        printf("%d\n", count);
        for (int i = 0; i < count; i++) {
            int x = found[i];
            printf("%d %d %d\n", holder == 0 ? m : x, holder == 1 ? m : holder == 0 ? x : m - x,
                   holder == 2 ? m : m - x);
        }
    }
    return 0;
}
