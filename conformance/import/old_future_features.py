# The features that are now standard can still be imported.
# level: language
# needs: slices, import __future__
# exercises: future_check_features
# since: 3.9
from __future__ import division, print_function
from __future__ import unicode_literals, generators as g
print(1 / 2, g.getOptionalRelease()[:2])
