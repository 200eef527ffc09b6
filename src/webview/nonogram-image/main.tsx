import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Raster } from '../../core/nonogram/image/raster';
import type { ChosenImage, ToNonogramImage } from '../../protocol/nonogram-image';
import { Button, Icon } from '../shared/controls';
import { useHost } from '../shared/host';
import { decode } from './decode';
import { send } from './host';
import './image.css';
import { TracingScreen, type Answers } from './tracing-screen';

function NonogramImage(): JSX.Element {
  const [shown, setShown] = useState<{ image: ChosenImage; decoded: Raster | string }>();
  const [answers, setAnswers] = useState<Answers>({});
  const latest = useRef<ChosenImage>(null);

  useHost((message: ToNonogramImage) => {
    setAnswers((old) => ({ ...old, [message.type]: message }));
    if (message.type !== 'image') return;
    const image = (latest.current = message.image);
    void decode(image).then((decoded) => latest.current === image && setShown({ image, decoded }));
  });

  if (shown && typeof shown.decoded !== 'string') {
    const { name, serial } = shown.image;
    return <TracingScreen key={serial} {...{ name, serial, answers }} image={shown.decoded} />;
  }
  return (
    <main class="notice">
      <Icon name={shown ? 'warning' : 'file-media'} />
      <h1>{shown ? 'This image cannot be used' : 'Reading the image…'}</h1>
      {shown && <p role="alert">{shown.decoded}</p>}
      {shown && <Button label="Choose Another Image…" look="primary" onClick={() => send({ type: 'choose' })} />}
    </main>
  );
}

render(<NonogramImage />, document.body.appendChild(document.createElement('div')));
