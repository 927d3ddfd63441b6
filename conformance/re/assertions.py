# Assertions look around without consuming.
# level: language
# needs: comprehensions, import re
# exercises: _sre_SRE_Pattern_search_impl
# since: 3.9
import re
for pattern in (r'(?<=a)b', r'(?<!a)b', r'b(?= )', r'\bb', r'\Bb', r'(?m)b$', r'b\Z', r'(a)?(?(1)b|c)', r'(b)\s\1'):
    print(pattern, [m.start() for m in re.finditer(pattern, 'ab b\ncb')])
