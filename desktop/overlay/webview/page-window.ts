import { EventLoop, type WebView, WebViewBuilder, type Window, WindowBuilder } from 'webview-napi';
import type { Picture, Point } from '../window.ts';
import type { Changes, EncodedPicture, PageMessage } from './messages.ts';
import { type Mover, moverFor } from './mover.ts';
import { PAGE_HTML } from './page.ts';

/** The native window and the page in it. It takes and gives CSS pixels, where webview-napi uses the display's. */
export class PageWindow {
  private readonly loop = new EventLoop();
  private readonly window: Window;
  private readonly webview: WebView;
  private readonly move: Mover;
  private scale = 1;
  private topLeft: Point = { x: 0, y: 0 };
  private picture: Picture | undefined;

  constructor(onMessage: (message: PageMessage) => void) {
    this.window = new WindowBuilder()
      .withTitle('Twinpet')
      .withInnerSize(1, 1)
      .withVisible(false)
      .withTransparent(true)
      .withDecorated(false)
      // GTK makes a window that is not resizable at least 200 pixels square.
      .withResizable(process.platform === 'linux')
      .withAlwaysOnTop(true)
      .withFocused(false)
      .build(this.loop);
    this.webview = new WebViewBuilder()
      .withHtml(PAGE_HTML)
      .withTransparent(true)
      .withDevtools(false)
      .withHotkeysZoom(false)
      .withIpcHandler((_error, json) => {
        const message: PageMessage = JSON.parse(json);
        if (message.kind === 'screen') this.rescale(message.scale);
        onMessage(message);
      })
      .buildOnWindow(this.window, 'pet');
    // On Linux, adding a webview shows the window. Once drawn, it would take the focus when next shown.
    this.window.setVisible(false);
    this.pump();
    this.move = moverFor(this.window);
  }

  apply({ picture, topLeft }: Changes): void {
    if (topLeft) {
      this.topLeft = topLeft;
      this.move(topLeft, this.scale);
    }
    if (picture) this.show(picture);
  }

  /** Lets the window handle its events. False once it has been closed. */
  pump(): boolean {
    return this.loop.runIteration();
  }

  pointer(): Point {
    const { x, y } = this.window.cursorPosition();
    return { x: Math.round(x / this.scale), y: Math.round(y / this.scale) };
  }

  private show(picture: Picture): void {
    const previous = this.picture;
    this.picture = picture;
    const { width, height, rgba } = picture;
    const encoded: EncodedPicture = { width, height, rgbaBase64: Buffer.from(rgba).toString('base64') };
    this.webview.send(JSON.stringify(encoded));
    if (previous?.width !== width || previous.height !== height) this.fit(picture);
    if (!previous) this.window.setVisible(true);
  }

  private rescale(scale: number): void {
    if (scale === this.scale) return;
    this.scale = scale;
    if (this.picture) this.fit(this.picture);
  }

  private fit({ width, height }: Picture): void {
    this.window.setInnerSize(Math.ceil(width * this.scale), Math.ceil(height * this.scale));
    this.move(this.topLeft, this.scale);
  }
}
