// Episode 1, with one search for each axis.
#include <iostream>
#include <string>

struct Axis {
    int at, low, high;

    int next(const std::string &hint, char less, char more) {
        if (hint.find(less) != std::string::npos) high = at - 1;
        else if (hint.find(more) != std::string::npos) low = at + 1;
        else low = high = at;
        return at = (low + high) / 2;
    }
};

int main() {
    int w, h, jumps, x, y;
    std::cin >> w >> h >> jumps >> x >> y;
    Axis across{x, 0, w - 1}, down{y, 0, h - 1};
    for (std::string hint; std::cin >> hint;)
        std::cout << across.next(hint, 'L', 'R') << ' ' << down.next(hint, 'U', 'D') << std::endl;
}
