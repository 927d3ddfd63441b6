# Repeats are greedy, lazy or possessive.
# level: language
# needs:
# exercises: _sre_SRE_Pattern_match_impl
# since:
import re
for pattern in ('a*a', 'a*?a', 'a*+a', '(?>a*)a', '(a|aa){2}b', '(a?)*b', '(?:a{2})+?b', '(a*)*+b'):
    match = re.search(pattern, 'aaab')
    print(pattern, match and match.regs)
