import * as v from 'valibot';
import { GAMES, PLAYABLE_FILTERS } from '../../src/games/games.ts';
import { dealNext, followList } from '../../src/play/list-run/deal.ts';
import { listRunSchema, progressOf } from '../../src/play/list-run/list-run.ts';
import { standingInRun } from '../../src/play/teams.ts';
import { throughJson, valueIn } from '../games/playing.ts';

/** Plays a run as a front end does, saving and loading it at each step. */
export class Player {
  constructor({ id, run, session, options, teams }) {
    const dealer = { game: GAMES[id], filterPlayable: PLAYABLE_FILTERS[id] };
    Object.assign(this, { id, run, session, options, teams, dealer });
  }

  get word() {
    return this.session.secret;
  }

  get progress() {
    return progressOf(this.run, this.session.status);
  }

  get standing() {
    return standingInRun(this.id, this.session.view, this.teams, this.run);
  }

  win() {
    this.session.play(`:word ${this.word}`);
    return this;
  }

  lose() {
    this.session.play(':giveup');
    return this;
  }

  edit(words) {
    this.options = { ...this.options, words };
    this.run = followList(this.dealer, this.options, this.run);
    return this;
  }

  /** Says whether a word was dealt. */
  next(step = 'next') {
    const outcome = { status: this.session.status, points: this.standing?.points };
    const saved = v.parse(listRunSchema, throughJson(this.run));
    const { run, session } = valueIn(dealNext(this.dealer, this.options, saved, step, outcome));
    Object.assign(this, { run, session: session ?? this.session });
    return session !== undefined;
  }

  /** Plays to the end of the pass, from the current word, and gives the words. */
  playPass(missed = []) {
    const words = [];
    do {
      words.push(this.word);
      if (missed.includes(this.word)) this.lose();
      else this.win();
    } while (this.next());
    return words;
  }
}
