# A replacement is a template or a function.
# level: detail
# needs: functions, variadic-parameters, exceptions, import re, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: pattern_subx
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import re
p = re.compile('(a)(b)?')
attempt(r"p.subn(r'[\2\1]', 'aab')", "p.sub(lambda m: None, 'xay')", "p.sub('-', 'aaa', 2)", "p.sub(lambda m: 1, 'xa')", "re.sub(b'a', b'c', bytearray(b'ab'))")
