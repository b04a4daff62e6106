// MISTAKE: prints nothing when no triple fits.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

// The question at which `holder` knows; `after` is the next student's number, `before` the third's.
int questions(int holder, int after, int before) {
    if (after == before) return holder + 1;
    int rounds = (std::max(after, before) - 1) / (2 * std::min(after, before));
    if (rounds > 0 && after > before) return 3 * rounds + questions(holder, after - 2 * rounds * before, before);
    if (rounds > 0) return 3 * rounds + questions(holder, after, before - 2 * rounds * after);
    if (after > before) return 2 + questions((holder + 1) % 3, before, after - before);
    return 1 + questions((holder + 2) % 3, before - after, after);
}

int main() {
    int n, m;
    while (scanf("%d %d", &n, &m) == 2 && n != -1) {
        int holder = (n - 1) % 3;
        std::vector<std::array<int, 3>> triples;
        for (int x = 1; x < m; x++) {
            if (questions(holder, x, m - x) != n) continue;
            std::array<int, 3> t;
            t[holder] = m;
            t[(holder + 1) % 3] = x;
            t[(holder + 2) % 3] = m - x;
            triples.push_back(t);
        }
        std::sort(triples.begin(), triples.end());
        if (triples.empty()) continue;
        printf("%d\n", (int)triples.size());
        for (auto &t : triples) printf("%d %d %d\n", t[0], t[1], t[2]);
    }
}
