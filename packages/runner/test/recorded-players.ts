// The same player in each language. A comment that starts with @ names its line.
const PYTHON = `from quoridor import Square
LIMIT = 3
heard = []

class Loud:
    size = 1
    def __repr__(self):
        print("ran")
        return "loud"
    def __hash__(self):
        print("ran")
        return 1

def grow():
    found = []  # @empty
    for i in range(LIMIT):  # @loop
        found.append(i * 10)  # @add
    return found  # @grown

def factorial(n):
    if n <= 1:  # @test
        return 1  # @base
    return n * factorial(n - 1)  # @again

def fail(reason):
    try:
        raise ValueError(reason)  # @throw
    finally:
        reason = "tidied"  # @tidy

def survive():
    try:
        fail("no")  # @risk
    except ValueError:
        return factorial(1)  # @caught

def spin():
    turns = 0
    while True:
        try:
            turns = (turns + 1) % 10
        except BaseException:
            pass

def swell():
    texts = []
    while True:
        texts = ['"' * 90 + str(len(texts) + i) for i in range(len(texts) + 400)][-400:] + texts

def shapes():
    loud, many, deep = Loud(), list(range(1000)), [[[[[[[1]]]]]]]
    is_so, ages = True, {"ann": 19}
    return loud  # @shapes

def nothing():
    pass

def neighbors(walls, square):
    return [square]  # @asked

def init(setup):
    pass

def move():
    return "e2"

def update(update):
    heard.append(update.text)  # @heard
`;

const TYPESCRIPT = `import type { Square, Update, Wall } from '@ludus/quoridor';
const LIMIT = 3;
const heard: string[] = [];

class Loud {
  size = 1;
  get noise(): number { console.log('ran'); return 1; }
  toString(): string { console.log('ran'); return 'loud'; }
  toJSON(): string { console.log('ran'); return 'loud'; }
}

function grow(): number[] {
  const found: number[] = []; // @empty
  for (let i = 0; i < LIMIT; i++) { // @loop
    found.push(i * 10); // @add
  }
  return found; // @grown
}

function mapped() {
  return [1, 1].map((n) => factorial(n)); // @map
}

function factorial(n: number): number {
  if (n <= 1) // @test
    return 1; // @base
  return n * factorial(n - 1); // @again
}

function fail(reason: string): void {
  try {
    throw new Error(reason); // @throw
  } finally {
    reason = 'tidied'; // @tidy
  }
}

function survive(): number | undefined {
  try {
    fail('no'); // @risk
  } catch {
    return factorial(1); // @caught
  }
}

function spin(): void {
  let turns = 0;
  while (true) {
    try {
      turns = (turns + 1) % 10;
    } catch {}
  }
}

function swell(): void {
  let texts: string[] = [];
  for (let round = 0; ; round++) {
    texts = [...Array(400).keys()].map(String).join('"'.repeat(90) + round + ',').split(',');
  }
}

function shapes(): Loud {
  const loud = new Loud(), many = [...Array(1000).keys()], deep = [[[[[[[1]]]]]]];
  const isSo = true, ages = new Map([['ann', 19]]);
  return loud; // @shapes
}

function nothing(): void {}

export function neighbors(walls: Wall[], square: Square): Square[] {
  return [square]; // @asked
}

export function init(): void {}

export function move(): string {
  return 'e2';
}

export function update(update: Update): void {
  heard.push(update.text); // @heard
}
`;

const JAVA = `import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ludus.quoridor.Square;
import ludus.quoridor.Update;
import ludus.quoridor.Wall;

public class Player {
    private static int LIMIT = 3;
    private final List<String> heard = new ArrayList<>();

    private static List<Integer> grow() {
        List<Integer> found = new ArrayList<>(); // @empty
        for (int i = 0; i < LIMIT; i++) { // @loop
            int tens = i * 10; found.add(tens); // @add
        }
        return found; // @grown
    }

    static long factorial(int n) {
        if (n <= 1) // @test
            return 1; // @base
        return n * factorial(n - 1); // @again
    }

    static void fail(String reason) {
        try {
            throw new IllegalStateException(reason); // @throw
        } finally {
            reason = "tidied"; // @tidy
        }
    }

    static long survive() {
        try {
            fail("no"); // @risk
        } catch (IllegalStateException error) {
            return factorial(1); // @caught
        }
        return 0;
    }

    static void spin() {
        int turns = 0;
        while (true) {
            try {
                turns = (turns + 1) % 10;
            } catch (Throwable ignored) {}
        }
    }

    static void swell() {
        String[] texts;
        for (int round = 0; ; round++) {
            texts = java.util.stream.IntStream.range(0, 400).mapToObj(String::valueOf).collect(java.util.stream.Collectors.joining("\\"".repeat(90) + round + ",")).split(",");
        }
    }

    static Loud shapes() {
        Loud loud = new Loud();
        int[] many = java.util.stream.IntStream.range(0, 1000).toArray();
        int[][][][][][][] deep = {{{{{{{1}}}}}}};
        boolean isSo = true;
        Map<String, Integer> ages = Map.of("ann", 19);
        List<Integer> view = java.util.Collections.unmodifiableList(loud);
        return loud; // @shapes
    }

    void nothing() {}

    public List<Square> neighbors(List<Wall> walls, Square square) {
        return List.of(square); // @asked
    }

    public void init(Object setup) {}

    public String move() {
        return "e2";
    }

    public void update(Update update) {
        heard.add(update.text()); // @heard
    }

    record Point(int x, char name) {}

    enum Side { LEFT, RIGHT }

    static String particular(double share) {
        Point point = new Point(1, 'p'); // @point
        Side side = Side.values()[point.x()]; // @side
        char letter = switch (side) { case LEFT -> 'l'; case RIGHT -> 'r'; }; // @letter
        try {
            List.of(point.hashCode()).forEach(hash -> { // @each
                Later.count++; // @count
            });
        } catch (RuntimeException error) {
            return null;
        }
        return "" + letter + Later.count; // @particular
    }
}

class Loud extends java.util.AbstractList<Integer> {
    int size = 1;
    public int size() { System.out.println("ran"); return 1; }
    public Integer get(int index) { System.out.println("ran"); return 1; }
    public String toString() { System.out.println("ran"); return "loud"; }
    public int hashCode() { System.out.println("ran"); return 1; }
}

class Later {
    static int count = 5; // @later
}
`;

export const PLAYERS = {
  python: { file: 'player.py', text: PYTHON },
  javascript: { file: 'player.ts', text: TYPESCRIPT },
  java: { file: 'Player.java', text: JAVA },
} as const;
