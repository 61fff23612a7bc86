import type { JSX } from 'preact';
import { boxHandle, Handles } from '../common/Handles.tsx';
import { Sketch } from '../common/Sketch.tsx';
import { actsOn } from './handles.ts';
import { looksOf, type PictureProps } from './look.ts';

const [LEFT, TOP, HOUR, ROW] = [78, 30, 76, 58];
const [SLOT_WIDTH, SLOT_HEIGHT] = [HOUR - 10, ROW - 16];

/** A row for each exam, with a slot at every hour that it may still start. */
export function TimetablePicture(props: PictureProps): JSX.Element {
  const looks = looksOf(props.shown.problem, props.scene, props.pointed);
  const hours = looks[0].all;
  const width = LEFT + hours.length * HOUR;
  const xOf = (hour: number): number => LEFT + (hour + 0.5) * HOUR;
  const yOf = (exam: number): number => TOP + (exam + 0.5) * ROW;
  return (
    <Sketch
      class="csp-picture csp-timetable"
      width={width}
      height={TOP + looks.length * ROW}
      role="group"
      label="A timetable"
    >
      <g aria-hidden="true">
        {hours.map((hour, index) => (
          <text key={hour} class="aside-text" x={xOf(index)} y={12}>
            {hour}:00
          </text>
        ))}
        {looks.map((look, exam) => (
          <g key={exam} class={look.class} transform={`translate(0 ${yOf(exam)})`}>
            <rect class="lane" y={2 - ROW / 2} width={width} height={ROW - 4} rx={10} />
            <text x={10} text-anchor="start">
              {look.name}
            </text>
            {hours.map((hour, index) => {
              const slot = boxHandle(xOf(index), 0, SLOT_WIDTH, SLOT_HEIGHT, 7).path;
              if (look.value !== undefined)
                return hour === look.value && <path key={hour} class="slot booked" d={slot} />;
              if (look.struck.includes(hour))
                return (
                  <path key={hour} class="slash" d={`M${xOf(index) - 9}-9l18 18m0-18l-18 18`} />
                );
              return look.values.includes(hour) && <path key={hour} class="slot" d={slot} />;
            })}
          </g>
        ))}
      </g>
      <Handles
        handles={looks.flatMap((look, exam) =>
          hours.map((hour, index) => ({
            ...boxHandle(xOf(index), yOf(exam), HOUR, ROW, 9),
            ...actsOn(props, look, exam, hour),
          })),
        )}
      />
    </Sketch>
  );
}
