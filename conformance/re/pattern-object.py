# A pattern checks its subject, and clamps its bounds.
# level: detail
# needs: functions, variadic-parameters, exceptions, import re, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: pattern_repr
# since: 3.11
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import re
p = re.compile('(?P<n>a)', re.I | re.S)
attempt("p", "p.groupindex", "p.match(b'a')", "re.match(b'a', 'a')", "p.match(1)", "p.search('aba', 1, 99)", "p.search('aba', -5, 0)", "p.fullmatch('ab', 0, 1)")
