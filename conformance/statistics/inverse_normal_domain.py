# The inverse of the normal distribution refuses 0 and 1.
# level: detail
# needs: exceptions, floats, import _statistics, builtin ValueError
# exercises: _statistics__normal_dist_inv_cdf_impl
# since: 3.9
import _statistics
for p in 0.0, 1.0:
    try:
        _statistics._normal_dist_inv_cdf(p, 0.0, 1.0)
    except ValueError as e:
        print(e)
