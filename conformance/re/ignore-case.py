# Case is folded by Unicode's rules, unless ASCII is asked for.
# level: language
# needs: import re, builtin bool
# exercises: sre_lower_unicode
# since: 3.9
import re
for pattern, text in (('k', '\u212a'), ('(?a)k', '\u212a'), ('[r-t]', '\u017f'), (r'(é)\1', 'éÉ'), ('[\U00010400-\U00010401]', '\U00010428')):
    print(bool(re.fullmatch(pattern, text, re.I)))
