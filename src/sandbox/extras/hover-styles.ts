const POINTED_AT = /:(hover|active|focus(-within|-visible)?)(?![\w-])/g;
const PSEUDO_ELEMENT = /::?(before|after)|::[\w-]+/g;

function styleRules(rules: Iterable<CSSRule>): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return [rule];
    return rule instanceof CSSGroupingRule ? styleRules(rule.cssRules) : [];
  });
}

/**
 * Whether `:hover` or its like, which no replay has, could have started this. It goes by the style
 * sheets and not by the pointer, so that a replay gives the same answer.
 */
export function mayComeOfHover(animation: Animation): boolean {
  const target = (animation.effect as KeyframeEffect | null)?.target;
  const starts = ({ style }: CSSStyleRule): boolean =>
    animation instanceof CSSTransition
      ? [...style].includes(animation.transitionProperty)
      : animation instanceof CSSAnimation && style.animationName.includes(animation.animationName);
  return styleRules([...document.styleSheets].flatMap(({ cssRules }) => [...cssRules])).some(
    (rule) => {
      const always = rule.selectorText.replace(POINTED_AT, ':is(*)');
      if (always === rule.selectorText || !starts(rule)) return false;
      return target?.matches(always.replace(PSEUDO_ELEMENT, ':is(*)'));
    },
  );
}
