// One player in each language. The row of the square in a question says which deed it does.
export const DEEDS = ['crash', 'hang', 'recurse', 'hog', 'repeat', 'lambda', 'slow'] as const;

const PYTHON = `from collections import deque
LIMIT = 3
class Trap:
    def __init__(self): self.me = self
    @property
    def __class__(self): return print("ran")
    def __repr__(self): return print("ran")
class Player:
    def __init__(self):
        self.seen = set()
        self.trap = Trap()
    def init(self, setup): pass
    def update(self, update): pass
    def move(self):
        turn = None
        return turn + 1
    def down(self, n):
        return self.down(n + 1)
    def neighbors(self, walls, square):
        deed, queue, steps = square.row, deque(), 0
        if deed == 0:
            for wall in walls:
                return walls[LIMIT + wall.column] or self.seen or wall
        while deed == 1:
            try: steps += 1
            except BaseException: pass
        if deed == 2: self.down(0)
        while deed == 3: queue.append("x" * 10_000 + str(deed))
        if deed == 4:
            for i in range(300_000):
                steps += i
        if deed == 5: return [steps // (wall.row - 2) for wall in walls] + [square]
        while deed == 6: sum(range(50_000))
        return []
`;

const TYPESCRIPT = `const LIMIT = 3;
const wall = 'another of the same name';
class Trap {
  me = this;
  constructor() { Object.defineProperty(this, 'got', { enumerable: true, get: () => console.log('ran') }); }
  toString() { console.log('ran'); }
}
export class Player {
  seen = new Set();
  trap = [new Trap(), new Proxy({}, { ownKeys: () => (console.log('ran'), []) })];
  init() { return wall; }
  update() {}
  move() {
    const turn: any = null;
    return turn.next;
  }
  down(n: number): number {
    return this.down(n + 1);
  }
  neighbors(walls: any[], square: any) {
    let deed = square.row, queue: unknown[] = [], steps = 0;
    if (deed === 0)
      for (const wall of walls)
        return walls[LIMIT + wall.column].row || this.seen || wall;
    while (deed === 1)
      try { steps++; } catch {}
    if (deed === 2) this.down(0);
    while (deed === 3) queue.push(new Float64Array(10_000).fill(deed));
    if (deed === 4)
      for (let i = 0; i < 300_000; i++)
        steps += i;
    if (deed === 5) return walls.map((wall) => wall.none.row + steps).concat(square);
    while (deed === 6) new Array(50_000).fill(1).indexOf(0);
    return [];
  }
}
`;

const JAVA = `import java.util.*;
import ludus.quoridor.*;
public class Player {
  static int LIMIT = 3;
  static class Trap extends AbstractList<String> {
    Trap me = this;
    public String get(int i) { System.out.println("ran"); return ""; }
    public int size() { System.out.println("ran"); return 1; }
  }
  Set<Square> seen = new HashSet<>();
  List<String> trap = Collections.unmodifiableList(new Trap());
  public void init(Setup setup) {}
  public void update(Update update) {}
  public Move move() {
    Move turn = null;
    return turn.hashCode() > 0 ? turn : turn;
  }
  int down(int n) {
    return down(n + 1);
  }
  public List<Square> neighbors(List<Wall> walls, Square square) {
    int deed = square.row(); long steps = 0; List<long[]> queue = new LinkedList<>();
    if (deed == 0)
      for (Wall wall : walls)
        walls.get(LIMIT + wall.column()).equals(seen.contains(wall));
    while (deed == 1)
      synchronized (this) { try { steps++; } finally { LIMIT = 3; } }
    switch (deed) { case 1, 7, 8, 9 -> steps++; case 2 -> down(0); default -> {} }
    while (deed == 3) queue.add(new long[1000 + deed]);
    if (deed == 4)
      for (int i = 0; i < 300_000; i++)
        steps += i;
    if (deed == 5) walls.forEach(wall -> Objects.hash(deed / (wall.row() - 2), square.row()));
    while (deed == 6) "x".repeat(500_000).indexOf('y');
    return new ArrayList<>(switch ("" + deed) { case "a" -> List.of(square); default -> List.<Square>of(); });
  }
}
`;

export const PLAYERS = {
  python: { 'player.py': PYTHON },
  javascript: { 'player.ts': TYPESCRIPT },
  java: { 'Player.java': JAVA },
};
