cpp:
  name: C++
  family: cpp
  extensions: [.cpp, .cc, .cxx, .c++]
  headers: [.h, .hpp, .hh, .hxx, .inc, .inl, .ipp, .tpp]
  conventions: gcc
  tool: g++
  package: g++
  libraries: [/usr/include, /usr/local/include, /usr/local/lib, "{prefix}/include"]
  flags: -std=gnu++17 -O2
  compile: "{tool} {flags} {include_folders} -o {binary} -x c++ {sources} -pthread"
  run: "{binary}"
  out_of_memory: ["instance of 'std::bad_alloc'"]
  self_test: |
    #include <iostream>
    int main() {
      int a, b;
      std::cin >> a >> b;
      std::cout << a + b << '\n';
    }
