# An empty match may follow a match, but not another empty one.
# level: language
# needs:
# exercises: _sre_SRE_Pattern_findall_impl
# since:
import re
print(re.sub('x*', '-', 'abxd'), re.split(r'\b', 'a b'), re.findall(r'|\w+', 'ab c'), re.split('(x)|y', 'axbyc', maxsplit=1))
