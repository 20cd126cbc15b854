from euchre_sim.framebuf import GS2_HMSB as GS2_HMSB
from euchre_sim.framebuf import GS4_HMSB as GS4_HMSB
from euchre_sim.framebuf import RGB565 as RGB565
from euchre_sim.framebuf import FrameBuffer as FrameBuffer
