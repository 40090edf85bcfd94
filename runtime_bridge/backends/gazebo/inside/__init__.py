"""Programs for Gazebo's own Python, which is seldom ours. They import no other package of ours."""
