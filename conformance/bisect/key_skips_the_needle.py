# A search applies the key only to the items, and an insertion to the new item too.
# level: language
# needs: keyword-arguments, import bisect, builtin len
# exercises: _bisect_bisect_left_impl, _bisect_insort_right_impl
# since: 3.10
import bisect
words = ["a", "bb", "cc", "ddd"]
print(bisect.bisect_left(words, 2, key=len), bisect.bisect_right(words, 2, key=len))
bisect.insort(words, "zz", key=len)
print(words)
