/* Least squares: the digits and carries of any solution lie on one sphere, so after the column
   equations are eliminated each unknown has only a short interval left to try. */
#include <math.h>
#include <stdio.h>

#define MAX 54
int n, m, value[MAX], order[MAX];
char a[27], b[27], c[27];
double row[MAX][MAX], pull[MAX][MAX], room[MAX], stray[MAX]; /* row[u][m] is the centre of unknown u */

double dot(const double *x, const double *y) {
    double sum = 0;
    for (int i = 0; i < m; i++) sum += x[i] * y[i];
    return sum;
}

/* Makes `e` zero; returns how much of the squared radius that takes. */
double eliminate(const double *e, double *factors) {
    double norm = dot(e, e);
    if (norm < 1e-12) return 0;
    for (int u = 0; u < m; u++) {
        factors[u] = dot(row[u], e) / norm;
        for (int i = 0; i <= m; i++) row[u][i] -= factors[u] * e[i];
    }
    return e[m] * e[m] / norm;
}

int adds_up(void) {
    int carry = 0;
    for (int i = n - 1; i >= 0; i--) {
        int total = value[a[i] - 'A'] + value[b[i] - 'A'] + carry;
        if (total % n != value[c[i] - 'A']) return 0;
        carry = total / n;
    }
    return carry == 0;
}

int search(int depth, double left, int used) {
    if (depth == m) return adds_up();
    int u = order[depth];
    double centre = row[u][m], reach = sqrt(room[u] * left) + 1e-3;
    for (int i = 0; i < depth; i++) centre += pull[i][u] * stray[i];
    for (int v = 0; v < (u < n ? n : 2); v++) {
        if (fabs(v - centre) > reach || (u < n && used >> v & 1)) continue;
        value[u] = v;
        stray[depth] = v - centre;
        double cost = room[u] < 1e-12 ? 0 : stray[depth] * stray[depth] / room[u];
        if (cost <= left && search(depth + 1, left - cost, u < n ? used | 1 << v : used)) return 1;
    }
    return 0;
}

int main(void) {
    scanf("%d %s %s %s", &n, a, b, c);
    m = 2 * n + 1; /* the digits, the carry out of each column from the left, the carry into the last */
    for (int u = 0; u < m; u++) {
        row[u][u] = u < n ? sqrt((n * n - 1) / 12.0) : 0.5;
        row[u][m] = u < n ? (n - 1) / 2.0 : 0.5;
    }
    double left = m + 0.01, e[MAX], unused[MAX];
    for (int k = 0; k < n + 2; k++) {
        for (int i = 0; i <= m; i++) {
            if (k < n)
                e[i] = row[a[k] - 'A'][i] + row[b[k] - 'A'][i] + row[n + k + 1][i] - row[c[k] - 'A'][i] -
                       n * row[n + k][i];
            else
                e[i] = row[k == n ? n : 2 * n][i];
        }
        left -= eliminate(e, unused);
    }
    int placed[MAX] = {0};
    for (int depth = 0; depth < m; depth++) {
        int best = -1;
        for (int u = 0; u < m; u++) {
            if (placed[u]) continue;
            room[u] = dot(row[u], row[u]);
            if (best < 0 || room[u] < room[best]) best = u;
        }
        placed[order[depth] = best] = 1;
        for (int i = 0; i <= m; i++) e[i] = i < m ? row[best][i] : 0;
        eliminate(e, pull[depth]);
    }
    search(0, left, 0);
    for (int i = 0; i < n; i++) printf("%d%c", value[i], i + 1 < n ? ' ' : '\n');
    return 0;
}
