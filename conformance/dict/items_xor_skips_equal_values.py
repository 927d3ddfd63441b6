# ^ of items never hashes a pair that both sides have.
# level: detail
# needs:
# exercises: dictitems_xor_lock_held
# since: 3.10
print({1: [], 2: 0}.items() ^ {1: []}.items())
