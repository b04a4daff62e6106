// Gaussian elimination gives each digit in terms of the carries; then every set of carries is tried.
#include <cassert>
#include <cmath>
#include <cstdio>
#include <utility>

int n, digit[26];
char a[27], b[27], c[27];
double m[26][53];  // n digits, then n + 1 carries, from the left

bool fits(int carries) {
    int used = 0;
    for (int i = 0; i < n; i++) {
        double x = 0;
        for (int k = 1; k < n; k++) x -= m[i][n + k] * (carries >> (k - 1) & 1);
        digit[i] = lround(x);
        if (fabs(x - digit[i]) > 1e-6 || digit[i] < 0 || digit[i] >= n || used >> digit[i] & 1) return false;
        used |= 1 << digit[i];
    }
    return true;
}

int main() {
    scanf("%d %s %s %s", &n, a, b, c);
    for (int i = 0; i < n; i++) {
        m[i][a[i] - 'A']++;
        m[i][b[i] - 'A']++;
        m[i][c[i] - 'A']--;
        m[i][n + i] = -n;
        m[i][n + i + 1] = 1;
    }
    for (int k = 0; k < n; k++) {
        int pivot = k;
        for (int i = k; i < n; i++)
            if (fabs(m[i][k]) > fabs(m[pivot][k])) pivot = i;
        assert(fabs(m[pivot][k]) > 1e-9);  // the answer is unique, so there must be a pivot
        std::swap(m[k], m[pivot]);
        for (int j = 2 * n; j >= k; j--) m[k][j] /= m[k][k];
        for (int i = 0; i < n; i++)
            for (int j = 2 * n; j >= k && i != k; j--) m[i][j] -= m[i][k] * m[k][j];
    }
    for (int carries = 0; carries < 1 << (n - 1) && !fits(carries); carries++) {
    }
    for (int i = 0; i < n; i++) printf("%d%c", digit[i], i + 1 < n ? ' ' : '\n');
}
