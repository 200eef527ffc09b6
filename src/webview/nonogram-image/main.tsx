import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Raster } from '../../core/nonogram/image/raster';
import type { ChosenImage, ToNonogramImage } from '../../protocol/nonogram-image';
import { useHost } from '../shared/host';
import { Notice } from '../shared/notice';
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
  if (!shown) return <Notice tone="info" icon="file-media" heading="Reading the image…" />;
  const wayOut = { label: 'Choose Another Image…', onClick: () => send({ type: 'choose' }) };
  return (
    <Notice tone="warning" heading="This image cannot be used" wayOut={wayOut}>
      <p>{shown.decoded}</p>
    </Notice>
  );
}

render(<NonogramImage />, document.body.appendChild(document.createElement('div')));
