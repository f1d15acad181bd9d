# The ways to the owners' pages. Their own texts are in web-lazy-box.ftl.

box-title = My box
box-home-about = Your own numbers
box-home-calculator = For a real table
box-way-calculator = Score calculator
box-set = Component set
box-my-sets = Edit sets
box-standard = Standard ({ $id }, with stand-ins)
box-standard-earlier = Earlier ({ $id }, with stand-ins)
real-next = Next: the board
