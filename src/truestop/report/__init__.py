"""The report on many runs: their figures, and one page that shows them.

The runs are read one after another and let go, so memory does not grow with their number. Those of the sample are read
a second time, for their timelines. Only `page.py` and `charts.py` need the `report` extra.
"""
