# A group keeps what it last matched, and backtracking restores it.
# level: detail
# needs: functions, variadic-parameters, exceptions, import re, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: match_getslice
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import re
m = re.match(r'(?P<first>a)(?:(b)|(c))*(d)?', 'abcb')
attempt("m", "m.groups('-')", "m.groupdict()", "m.lastindex", "m.lastgroup", "m.span(4)", "m['first']", "m.group(0, 2)", "m[5]", "m['x']", "m.expand(r'\\3\\g<first>')")
