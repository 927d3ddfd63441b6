# An interned string leaves the table as it dies, and an equal one takes its place.
# level: detail
# needs: del, import sys
# exercises: unicode_dealloc, sys_intern_impl
# since: 3.13
import sys
before = sys.getunicodeinternedsize()
for word in "plain", "café", "€uro", "🐍s":
    first = sys.intern(" ".join([word, "one"]))
    print(sys.getunicodeinternedsize() - before, sys.getrefcount(first))
    del first
    print(sys.getunicodeinternedsize() - before)
    second = " ".join([word, "one"])
    print(sys.intern(second) is second)
    second += "!"
    print(sys._is_interned(second), sys.getunicodeinternedsize() - before)
