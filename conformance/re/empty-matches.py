# An empty match may follow a match, but not another empty one.
# level: language
# needs: keyword-arguments, import re
# exercises: _sre_SRE_Pattern_findall_impl
# since: 3.9
import re
print(re.sub('x*', '-', 'abxd'), re.split(r'\b', 'a b'), re.findall(r'|\w+', 'ab c'), re.split('(x)|y', 'axbyc', maxsplit=1))
