# Repeats are greedy, lazy or possessive.
# level: language
# needs: import re
# exercises: _sre_SRE_Pattern_match_impl
# since: 3.11
import re
for pattern in ('a*a', 'a*?a', 'a*+a', '(?>a*)a', '(a|aa){2}b', '(a?)*b', '(?:a{2})+?b', '(a*)*+b'):
    match = re.search(pattern, 'aaab')
    print(pattern, match and match.regs)
