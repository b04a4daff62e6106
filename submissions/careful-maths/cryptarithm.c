/* Least squares: the digits and carries of any solution lie on one sphere, so after the column
   equations are eliminated each unknown has only a short interval left to try. */
#include <math.h>
#include <stdio.h>

#define MAX 82
int n, m, all, value[MAX], order[MAX], done[MAX];
char a[27], b[27], c[27];
double row[MAX][MAX], cov[MAX][MAX], mean[MAX], pull[MAX][MAX], stray[MAX];

/* What fixing quantity q does to the others. */
void eliminate(int q) {
    done[q] = 1;
    for (int u = 0; u < all; u++) {
        if (done[u]) continue;
        pull[q][u] = cov[q][u] / cov[q][q];
        for (int v = 0; v < all; v++)
            if (!done[v]) cov[u][v] -= pull[q][u] * cov[q][v];
    }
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
    if (depth == all) return adds_up();
    int q = order[depth], values = q < n ? n : q < m ? 2 : 1; /* an equation can only be 0 */
    double centre = mean[q];
    for (int i = 0; i < depth; i++) centre += pull[order[i]][q] * stray[i];
    for (int v = 0; v < values; v++) {
        double cost = pow(v - centre, 2) / cov[q][q];
        if (cost > left || (q < n && used >> v & 1)) continue;
        value[q] = v;
        stray[depth] = v - centre;
        if (search(depth + 1, left - cost, q < n ? used | 1 << v : used)) return 1;
    }
    return 0;
}

int main(void) {
    scanf("%d %s %s %s", &n, a, b, c);
    m = 2 * n + 1; /* the digits, the carry out of each column from the left, the carry into the last */
    all = m + n + 2; /* and then the equations */
    for (int u = 0; u < m; u++) row[u][u] = 1;
    for (int k = 0; k < n; k++) {
        double *e = row[m + k];
        e[a[k] - 'A']++, e[b[k] - 'A']++, e[c[k] - 'A']--, e[n + k + 1] = 1, e[n + k] = -n;
    }
    row[m + n][n] = row[m + n + 1][2 * n] = 1;
    for (int q = 0; q < all; q++) {
        cov[q][q] = 1e-8; /* more than rounding takes away */
        for (int u = 0; u < m; u++) {
            mean[q] += row[q][u] * (u < n ? (n - 1) / 2.0 : 0.5);
            for (int r = 0; r < all; r++) cov[q][r] += row[q][u] * row[r][u] * (u < n ? (n * n - 1) / 12.0 : 0.5);
        }
    }
    for (int depth = 0; depth < all; depth++) {
        int best = depth < n + 2 ? m + depth : -1;
        for (int u = 0; u < m && depth >= n + 2; u++)
            if (!done[u] && (best < 0 || cov[u][u] < cov[best][best])) best = u;
        eliminate(order[depth] = best);
    }
    search(0, n + (n + 1) / 2.0 + 0.01, 0);
    for (int i = 0; i < n; i++) printf("%d%c", value[i], i + 1 < n ? ' ' : '\n');
    return 0;
}
