// Depth-first search: letters get digits in the order they appear from the right.
#include <cstdio>
#include <windows.h>

int n, digit[26], order[26], letters;
char a[27], b[27], c[27];
bool used[26];

// Checks every column that is complete. Where the carry is unknown, 0 and 1 are both allowed.
bool possible() {
    int carry = 0;
    for (int i = n - 1; i >= 0; i--) {
        int x = digit[a[i] - 'A'], y = digit[b[i] - 'A'], z = digit[c[i] - 'A'];
        if (x < 0 || y < 0 || z < 0) {
            carry = -1;
        } else if (carry >= 0) {
            if ((x + y + carry) % n != z) return false;
            carry = (x + y + carry) / n;
        } else if ((x + y) % n != z && (x + y + 1) % n != z) {
            return false;
        }
    }
    return carry != 1;
}

bool search(int depth) {
    if (depth == n) return true;
    for (int d = n - 1; d >= 0; d--) {
        if (used[d]) continue;
        used[d] = true;
        digit[order[depth]] = d;
        if (possible() && search(depth + 1)) return true;
        used[d] = false;
    }
    digit[order[depth]] = -1;
    return false;
}

void meet(char letter) {
    if (digit[letter - 'A'] == -1) return;
    digit[letter - 'A'] = -1;
    order[letters++] = letter - 'A';
}

int main() {
    scanf("%d %s %s %s", &n, a, b, c);
    for (int i = n - 1; i >= 0; i--) {
        meet(a[i]);
        meet(b[i]);
        meet(c[i]);
    }
    search(0);
    for (int i = 0; i < n; i++) printf("%d%c", digit[i], i + 1 < n ? ' ' : '\n');
    Sleep(3000);  // keep the window open
}
