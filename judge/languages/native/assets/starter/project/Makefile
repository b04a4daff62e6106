twice: twice.cpp
	$(CXX) -O2 -Wall -o $@ $^
