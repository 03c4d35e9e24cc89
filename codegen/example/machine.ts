// A vending machine that takes coins, and always has something to say.
import { div } from '../../shared/runtime/integer.ts';
import { List } from '../../shared/runtime/list.ts';
import { Text } from '../../shared/runtime/text.ts';

export type Snack = 'toffee' | 'pretzel' | 'moon cake';

interface Shelf {
  snack: Snack;
  cents: number;
  left: number;
}

function price(cents: number): string {
  return `${div(cents, 100)}.${div(cents, 10) % 10}${cents % 10}`;
}

export class Machine {
  readonly display = new Text(48, 'Feed me coins.');
  private readonly shelves = new List<Shelf, 4>(4);
  private credit = 0;

  stock(snack: Snack, cents: number, left = 1): void {
    if (!this.shelves.isFull()) this.shelves.push({ snack, cents, left });
  }

  insert(cents: number): void {
    this.credit += cents;
    this.display.set(`Yum. You have ${price(this.credit)}.`);
  }

  choose(snack: Snack): void {
    const shelf = this.shelves.find((each) => each.snack === snack && each.left > 0);
    if (!shelf) {
      this.display.set(`No ${snack} left. It was not me.`);
    } else if (shelf.cents > this.credit) {
      this.display.set(`So close! ${price(shelf.cents - this.credit)} more.`);
    } else {
      shelf.left--;
      this.display.set(`Clunk. One ${snack}, and ${price(this.credit - shelf.cents)} back.`);
      this.credit = 0;
    }
  }
}
