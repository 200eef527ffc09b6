import * as vscode from 'vscode';
import { fromFifteenSchema, type FromFifteen, type ToFifteen } from '../../protocol/fifteen';
import type { ImageFile } from '../../protocol/page';
import type { LearnPanel, LessonLinks } from '../learn/panel';
import { guarded } from '../platform/faults';
import { showPage } from '../platform/page';
import { createOnlyPanel } from '../platform/panel';
import { batched } from '../platform/tasks';
import {
  closeGame,
  forgetPlace,
  isShowing,
  isTab,
  openTab,
  placeInUse,
  TAB_TYPE,
  usePlace,
  type Place,
} from './places';
import { openSettings, refuseImage } from './prompts';
import type { Session } from './session';
import { OWN_PICTURE, type Pictures } from './storage';

/** A page that has said it is ready. Each has a clock of its own, and counts its actions from 1. */
interface Page {
  settled: number;
  pictureUrl?: string;
}

const send = ({ webview }: Place, message: ToFifteen): void => void webview.postMessage(message);

/** Keeps the pages in step with the session. A page comes and goes, as VS Code shows and hides its place. */
export class Pages {
  private readonly pages = new Map<Place, Page>();
  private uncropped?: ImageFile;

  constructor(
    readonly session: Session,
    private readonly pictures: Pictures,
    private readonly learn: LearnPanel,
    private readonly extensionUri: vscode.Uri,
  ) {
    session.onDidChange(() => this.sendSoon());
  }

  openTab(): void {
    const tab = openTab();
    if (tab) tab.reveal();
    else this.connect(createOnlyPanel(TAB_TYPE, 'Fifteen'));
  }

  openSettings(): Promise<void> {
    this.session.pause();
    return openSettings();
  }

  connect(place: Place): void {
    const { extensionUri } = this;
    // A restored tab is handed over only when it is first shown, by which time there may be another.
    const replaced = isTab(place) ? openTab() : undefined;
    usePlace(place);
    replaced?.dispose();
    const lessons = this.learn.linksFor(place);
    const listener = showPage(place.webview, {
      extensionUri,
      name: 'fifteen',
      title: 'Fifteen',
      schema: fromFifteenSchema,
      receive: (message) => this.receive(message, place, lessons),
    });
    const onChange = guarded(() => {
      this.sendSoon();
      if (isShowing()) return;
      this.session.pause();
      this.session.scoreboard.hide();
    });
    if (isTab(place)) {
      place.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icons', 'gridwise.svg');
      place.onDidChangeViewState(() => {
        if (place.active) usePlace(place);
        onChange();
      });
    } else {
      place.onDidChangeVisibility(onChange);
    }
    place.onDidDispose(() => {
      forgetPlace(place);
      this.pages.delete(place);
      listener.dispose();
      onChange();
    });
  }

  /** Has a page crop an image, now or when it is ready. */
  offerImage(image: ImageFile, place = placeInUse()): void {
    this.uncropped = image;
    if (place && this.pages.has(place)) send(place, { type: 'crop', image });
  }

  private receive(message: FromFifteen, place: Place, lessons: LessonLinks): unknown {
    const { session } = this;
    const { scoreboard } = session;
    if (message.type !== 'ready') usePlace(place);
    this.sendSoon();
    switch (message.type) {
      case 'ready':
        this.pages.set(place, { settled: 0 });
        lessons.pageIsReady();
        if (this.uncropped) this.offerImage(this.uncropped, place);
        break;
      case 'action': {
        const { action, at, serial } = message;
        const page = this.pages.get(place);
        if (page) page.settled = serial;
        session.play(action, page && at !== undefined ? { page, at } : undefined);
        break;
      }
      case 'hint':
        session.hint(message.coach);
        break;
      case 'shuffle':
      case 'retry':
      case 'solve':
      case 'dismiss':
        session[message.type]();
        break;
      case 'hideRecords':
        scoreboard.hide();
        break;
      case 'hideReplay':
        scoreboard.showReplay(undefined);
        break;
      case 'saveRecord':
      case 'showRecords':
        return session[message.type]();
      case 'showReplay':
        return message.id === undefined ? session.showReplay() : scoreboard.showReplayOf(message.id);
      case 'showDay':
        return vscode.commands.executeCommand('gridwise.today', session.state.day);
      case 'lesson':
        return lessons.open(`fifteen/${message.topic}`);
      case 'resetRecords':
        return scoreboard.reset();
      case 'changeName':
        return scoreboard.changeName();
      case 'chooseBoard':
        return session.chooseBoard(() => this.openTab());
      case 'openSettings':
        return this.openSettings();
      case 'cropped':
        return this.takeCropped(message.url);
      case 'close':
        return closeGame(place);
    }
    return undefined;
  }

  private async takeCropped(url: string | undefined): Promise<void> {
    const image = this.uncropped;
    this.uncropped = undefined;
    if (!image) return;
    if (url === undefined) {
      refuseImage(`"${image.name}" is not an image that can be read.`);
      return;
    }
    await this.pictures.keepOwn(url);
    await this.session.changePicture(OWN_PICTURE);
  }

  /** One move changes the game, the advice and the serial number in turn, and one message covers them all. */
  private readonly sendSoon = batched(
    guarded(() => {
      const { session } = this;
      const { state } = session;
      for (const [place, page] of this.pages) {
        const url = session.pictureUrl(place.webview);
        if (url !== page.pictureUrl) send(place, { type: 'picture', url });
        page.pictureUrl = url;
        const own = { isInTab: isTab(place), isInUse: place === placeInUse(), since: session.stopwatch.since(page) };
        send(place, { type: 'state', state: { ...state, ...own, settled: page.settled } });
      }
    }),
  );
}
