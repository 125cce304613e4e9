export default {
  drag: 'drag',
  dragTip: 'Drag left or right to change this number, or press Alt+↑ and Alt+↓',
  pickColour: 'Pick a colour',
  pickTip: 'Pick a colour (Alt+↓)',
};
