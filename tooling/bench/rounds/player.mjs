export function init() {}
export function update() {}
export function move() {
  return 'R';
}
