// Walks straight up the e column. It finds what it needs by searching the line; a real player uses a JSON library.
#include <iostream>
#include <string>

int main() {
  int row = 1;
  std::string line;
  while (std::getline(std::cin, line)) {
    auto is = [&](std::string type) { return line.find("\"type\":\"" + type + "\"") != std::string::npos; };
    long id = std::stol(line.substr(line.find("\"id\":") + 5));
    std::string fields;
    if (is("load")) fields = R"(,"functions":["init","move","update"])";
    if (is("init")) row = 1;
    if (is("move")) fields = ",\"value\":\"e" + std::to_string(++row) + "\"";
    if (is("move")) std::cerr << "going to row " << row << "\n";
    if (is("end")) fields = R"(,"reusable":true)";
    std::cout << "{\"id\":" << id << fields << "}" << std::endl;
  }
}
