// usage: labels PID
// Prints the labels that a running program shows, one a line.
import System from 'system';
import { Widget } from '../../spec/e2e/support/widget.ts';

print(Widget.ofProcess(Number(System.programArgs[0])).labels.join('\n'));
