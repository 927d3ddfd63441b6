# A string that is built at run time is interned only on request.
# level: detail
# needs: import sys
# exercises: sys__is_interned_impl, sys_intern_impl
# since: 3.13
import sys
text = " ".join(["two", "words"])
print(sys._is_interned(text))
before = sys.getunicodeinternedsize()
print(sys.intern(text) is text, sys._is_interned(text), sys.getunicodeinternedsize() - before)
