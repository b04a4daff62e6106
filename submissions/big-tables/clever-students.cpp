#include <cstdio>
#include <vector>

int found[30000], count;

std::vector<std::vector<int>> memo[3];  // memo[holder][after][before], 0 while unknown

int questions(int holder, int after, int before) {
    int &known = memo[holder][after][before];
    if (known) return known;
    if (after == before) return known = holder + 1;
    if (after > before) return known = 2 + questions((holder + 1) % 3, before, after - before);
    return known = 1 + questions((holder + 2) % 3, before - after, after);
}

int main() {
    int n, m;
    while (scanf("%d %d", &n, &m) == 2 && n != -1) {
        int holder = (n - 1) % 3;
        for (auto &table : memo) table.assign(m, std::vector<int>(m));
        count = 0;
        for (int x = 1; x < m; x++) {
            int after = holder == 1 ? m - x : x;
            if (questions(holder, after, m - after) == n) found[count++] = x;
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
