# Each dot of a relative import goes up one package.
# level: language
# needs:
# exercises: resolve_name
# since: 3.9
from _tree.branch import twig
print(twig.top, twig.leaf, twig.__package__)
