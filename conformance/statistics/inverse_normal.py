# The inverse of the normal distribution has one approximation for the centre and two for the tails.
# level: detail
# needs: floats, import _statistics
# exercises: _statistics__normal_dist_inv_cdf_impl
# since: 3.9
import _statistics
for p in 0.5, 0.7, 0.01, 1e-20:
    print(_statistics._normal_dist_inv_cdf(p, 1.0, 2.0))
