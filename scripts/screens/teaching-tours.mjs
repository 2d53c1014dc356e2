import { samplesFor } from './samples.mjs';

export async function pasteList(open, text) {
  const teacher = await open('#/lists');
  await teacher.fill('Paste or type your words', text);
  return teacher;
}

export const TEACHING_TOURS = {
  async lists({ open, locale }) {
    const { list } = samplesFor(locale);
    const teacher = await open('#/lists');
    await teacher.look('empty', 'textarea');
    await teacher.fill('Paste or type your words', `${list}\n${list}\n12345`);
    await teacher.look('pasted', 'table');
    await teacher.press('Save for later');
    await teacher.look('saved', teacher.control('Add a word'));
  },

  async 'list-dialogs'({ open, locale }) {
    const teacher = await pasteList(open, samplesFor(locale).list);
    await teacher.press('Save for later');
    await teacher.dialogs('Add a word', 'Edit {word}', 'Name and language', 'Delete');
    await teacher.look('pictures', teacher.control('Change the picture for {word}'));
    await teacher.dialogs('Change the picture for {word}', 'Record the words');
    let link = '';
    await teacher.dialog('Share or export', async () => (link = await teacher.field('Link').inputValue()));
    const colleague = await open(link);
    await colleague.look('shared', colleague.control('Show the words'));
    await teacher.press('Paste more');
    await teacher.look('paste more', 'textarea');
    await teacher.press('Back to the list', 'Hangman*');
    for (const _ of ['first', 'second']) {
      await teacher.confirm('Give up');
      await teacher.press('Next word');
    }
    await teacher.confirm('Give up');
    await teacher.look('last word', '.ending');
    await teacher.dialog('See how it went');
    await teacher.go('#/lists/pack/picture-animals');
    await teacher.look('picture pack', 'table');
  },

  async homework({ open, locale }) {
    const { list, names, word, clue } = samplesFor(locale);
    const teacher = await pasteList(open, `${word} - ${clue}\n${list.split('\n')[1]}`);
    await teacher.press('Set as homework*');
    await teacher.look('form', teacher.control('Create homework'));
    await teacher.press('Create homework');
    await teacher.look('link', teacher.field('Link'));
    await teacher.dialog('Edit or delete');

    const pupil = await open(await teacher.field('Link').inputValue());
    await pupil.look('name', pupil.field('Your name'));
    await pupil.fill('Your name', names[0]);
    await pupil.press('Start@verb');
    await pupil.look('word', '.keys');
    await pupil.confirm('Skip');
    await pupil.look('skipped', pupil.control('Next word'));
    await pupil.press('Next word');
    await pupil.confirm('Skip');
    await pupil.press('Practise the missed words');
    await pupil.look('practice', pupil.control('Hand in now'));
    await pupil.press('Hand in now');
    await pupil.look('hand in', pupil.field('Your result as text'));
    const result = await pupil.field('Your result as text').inputValue();
    await pupil.go(await pupil.field('Your result as a link').inputValue());
    await pupil.look('result elsewhere', pupil.field('The result as text'));
    await pupil.go('#/homework');
    await pupil.look('my homework', '[type=file]');

    await teacher.press('Collect results');
    await teacher.fill('Paste results', `${result}\n${result.slice(0, -12)}`);
    await teacher.press('Add to the mark book');
    await teacher.look('marks', '.receipts li, .receipts p');
    await teacher.dialog('Scan QR codes');
    await teacher.go('#/classes');
    await teacher.look('mark book', teacher.control('Add class'));
    await teacher.press('My class*');
    await teacher.look('class', 'table');
    await teacher.click('tbody th button');
    await teacher.look('pupil', 'dialog[open]');
  },

  async 'homework-games'({ open, locale }) {
    const { list, names } = samplesFor(locale);
    const teacher = await pasteList(open, list);
    await teacher.press('Set as homework*');
    for (const game of ['Bulls and Cows', 'Bingo']) {
      await teacher.tick(game);
      await teacher.look(`${game} form`, teacher.control('Create homework'));
      await teacher.tick('Allow hints*');
      await teacher.press('Create homework', 'Try it as a pupil');
      await teacher.fill('Your name', names[0]);
      await teacher.press('Start@verb', 'Hint');
      await teacher.look(game, '.word-status');
      await teacher.confirm('Skip');
      await teacher.look(`${game} skipped`, teacher.control('Next word'));
      await teacher.go('#/classes/new');
    }
    await teacher.go('#/lists');
    await teacher.click('.list-links a:not([href*=pack])');
    await teacher.press('Edit {word}');
    await teacher.look('word in homework', 'dialog .list-warning');
  },
};
