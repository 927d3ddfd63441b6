# Zeros go after one leading sign.
# level: language
# needs:
# exercises: unicode_zfill_impl
# since: 3.9
print("-1".zfill(4), "+a".zfill(4), "--1".zfill(5), "-".zfill(2), "".zfill(2), "1-".zfill(3))
