# Columns are offsets in UTF-8.
# level: detail
# needs:
# exercises: code_positionsiterator
# since:
print(list(compile("'é€' + x", "f", "eval").co_positions())[1:3])
