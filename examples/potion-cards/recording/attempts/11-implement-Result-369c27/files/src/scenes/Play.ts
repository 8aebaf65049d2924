/**
 * One day at the stall. This file is the day's sequence: src/game/rules/ changes the state, and
 * src/game/play/ watches the state and draws it.
 */
import Phaser from "phaser";
import { banner, confetti, go, music, pausable, settings, sfx, state, watch } from "../frame/index.ts";
import { Cauldron } from "../game/Cauldron.ts";
import { coinFlightTime, flyCoins } from "../game/flight.ts";
import { addBrewPanel } from "../game/play/brewPanel.ts";
import { addButtons } from "../game/play/buttons.ts";
import { Customer } from "../game/play/Customer.ts";
import { showGift } from "../game/play/gift.ts";
import { Hand } from "../game/play/Hand.ts";
import type { HandCard } from "../game/play/HandCard.ts";
import { addHintStrip } from "../game/play/hints.ts";
import { layers } from "../game/play/layers.ts";
import { addOrderBubble } from "../game/play/orderBubble.ts";
import { Purse } from "../game/play/Purse.ts";
import { addPiles } from "../game/play/pileViews.ts";
import { addComboPlaque, addDayPlaque } from "../game/play/plaques.ts";
import { Slots } from "../game/play/Slots.ts";
import { paws, showSale } from "../game/play/serving.ts";
import { stall } from "../game/play/stall.ts";
import { totalsOf } from "../game/rules/brewing.ts";
import { isLastCustomer, today } from "../game/rules/calendar.ts";
import { acceptGift, beginDay, serveBrew, settleRent } from "../game/rules/day.ts";
import { closeOrder, takeOrder } from "../game/rules/orders.ts";
import * as piles from "../game/rules/piles.ts";
import { cardMotion, payFeel, playLayout, playTimes } from "../game/tuning.ts";
import { inCoins } from "../game/words.ts";

/** The frame's banner takes this long to fade, after its stay. */
const bannerFade = 300;

export class Play extends Phaser.Scene {
  private cauldron!: Cauldron;
  private customer!: Customer;
  private hand!: Hand;
  private purse!: Purse;
  private slots!: Slots;

  constructor() {
    super("Play");
  }

  create(): void {
    beginDay();
    pausable(this);
    music(this, "music");
    this.furnish();
    this.openStall();
  }

  override update(_: number, delta: number): void {
    this.hand.update(delta);
  }

  private furnish(): void {
    const { x, y } = playLayout.cauldron;
    stall(this);
    this.customer = new Customer(this);
    this.cauldron = new Cauldron(this, x, y).setDepth(layers.cauldron);
    this.slots = new Slots(this);
    this.hand = new Hand(this, (view) => this.addCard(view));
    this.purse = new Purse(this);
    addPiles(this);
    addDayPlaque(this);
    addComboPlaque(this);
    addOrderBubble(this);
    addBrewPanel(this, () => (piles.hasFreeSlot() ? this.hand.overPot : undefined));
    addHintStrip(this);
    addButtons(this, { brew: () => this.brew(), redraw: () => this.redraw() });

    watch(this, () => state.cauldron, (codes) => {
      state.totals = totalsOf(codes);
      this.cauldron.setBrew(state.totals);
    });
    watch(this, () => this.hand.isHolding && piles.hasFreeSlot(), (isInviting) => {
      this.cauldron.setInviting(isInviting);
      this.slots.light(isInviting ? state.cauldron.length : undefined);
    });
  }

  private openStall(): void {
    const { name, detail, gift } = today();
    this.announce(`Day ${state.day}: ${name}`, detail);
    const dealThenOpen = (elapsed: number) => {
      const wait = Math.max(this.refillHand(), playTimes.banner - elapsed);
      this.after(wait, () => this.welcomeCustomer());
    };
    if (gift) {
      showGift(this, gift, () => {
        acceptGift(gift);
        dealThenOpen(playTimes.gift + playTimes.discard);
      });
    } else {
      // Once the scene has faded in.
      this.after(bannerFade, () => dealThenOpen(bannerFade));
    }
  }

  /** Deals a card into each gap, and returns how long it is until the last has left the deck. */
  private refillHand(): number {
    const gaps = piles.gapsInHand();
    for (const [index, place] of gaps.entries()) {
      this.after(index * cardMotion.dealGap, () => piles.drawInto(place));
    }
    return gaps.length * cardMotion.dealGap;
  }

  private welcomeCustomer(): void {
    state.phase = "dealing";
    takeOrder();
    this.customer.arrive();
    this.chooseAfter(playTimes.arrival);
  }

  private addCard(view: HandCard): boolean {
    if (!piles.hasFreeSlot()) {
      this.slots.wobble();
      return false;
    }
    sfx(this, "plop", state.cauldron.length * 200);
    piles.addToCauldron(view.place);
    this.slots.receive(view);
    this.cauldron.splash(view.card);
    return true;
  }

  private redraw(): void {
    if (!this.isFreeToAct()) return;
    state.phase = "dealing";
    state.redraws -= 1;
    piles.discardCauldron();
    piles.discardHand();
    this.after(playTimes.discard, () => this.chooseAfter(this.refillHand() + cardMotion.dealTime));
  }

  private brew(): void {
    if (!this.isFreeToAct()) return;
    state.phase = "paying";
    const sale = serveBrew();
    showSale(this, sale, this.cauldron, this.customer);
    this.after(playTimes.handOver, () => this.collect(sale.pay + sale.combo + sale.tips));
    this.after(playTimes.farewell, () => {
      piles.discardCauldron();
      closeOrder();
      this.customer.leave(playTimes.turn - playTimes.farewell);
    });
    this.after(playTimes.turn, () => (isLastCustomer() ? this.closeStall() : this.nextTurn()));
  }

  private collect(coins: number): void {
    flyCoins(this, paws, this.purse.mouth, Math.min(payFeel.mostCoins, Math.ceil(coins / 2)));
    this.after(coinFlightTime, () => {
      state.coins += coins;
    });
  }

  private nextTurn(): void {
    state.phase = "dealing";
    state.customer += 1;
    this.after(this.refillHand(), () => this.welcomeCustomer());
  }

  private closeStall(): void {
    const { yellow, accent, green } = settings.colors;
    state.phase = "closing";
    if (settleRent()) {
      this.announce("Rent paid!", `${inCoins(state.coins)} left`);
      this.purse.payRent();
      confetti(this, [yellow, accent, green]);
    } else {
      this.announce("You cannot pay the rent");
      this.purse.missRent();
      sfx(this, "spoil", -400);
    }
    this.after(playTimes.banner, () => go(this, state.outcome === "none" ? "Shop" : "Result"));
  }

  /** A second finger must not press a button while the first carries a card. */
  private isFreeToAct(): boolean {
    return state.phase === "choosing" && !this.hand.isHolding;
  }

  private chooseAfter(milliseconds: number): void {
    this.after(milliseconds, () => {
      state.phase = "choosing";
    });
  }

  private announce(heading: string, detail = ""): void {
    // Wider than the screen, so that the band is solid paper behind the longest words.
    const look = { milliseconds: playTimes.banner - bannerFade, width: settings.width * 1.4 };
    banner(this, heading, detail, playLayout.bannerY, look);
  }

  private after(milliseconds: number, action: () => void): void {
    this.time.delayedCall(milliseconds, action);
  }
}
