/// The rules behind the `cl-` classes. They suggest Apple's controls and make no claim to match them.
enum Stylesheet {
    static let pageRules: String = """
        body{margin:0}
        main>.cl{min-height:100vh;margin-inline:auto}

        """

    static let rules: String = layout + content + controls + containers

    private static let layout: String = """
        .cl{--cl-default:-apple-system,BlinkMacSystemFont,Inter,"Segoe UI",Roboto,"Noto Sans",Arial,sans-serif;
          --cl-serif:ui-serif,Georgia,serif;--cl-rounded:ui-rounded,var(--cl-default);
          --cl-monospaced:ui-monospace,Menlo,Consolas,monospace;--cl-fill:rgba(120,120,128,.16);
          font-family:var(--cl-default);line-height:1.25;text-align:start;color:var(--cl-primary);
          background:var(--cl-systemBackground);-webkit-user-select:none;user-select:none;position:relative;
          justify-content:center}
        .cl,.cl *{box-sizing:border-box}
        .cl [hidden]{display:none}
        :is(.cl,.cl-content):not(:has(.cl-page,.cl-list)){padding:16px}
        :is(.cl,.cl-content):has(.cl-list):not(:has(.cl-page)){background:var(--cl-systemGroupedBackground);justify-content:start}
        .cl-h,.cl-v{display:flex;align-items:center;gap:8px;max-width:100%}
        .cl-v{flex-direction:column}
        .cl-box,.cl-z{display:grid;place-items:center;grid-template:minmax(0,1fr)/minmax(0,1fr);max-width:100%}
        .cl-z>*{grid-area:1/1}
        .cl-h>.cl-wide,.cl-v>.cl-tall,.cl-spacer{flex:1 1 auto}
        .cl-v>.cl-wide,.cl-box>.cl-wide,.cl-z>.cl-wide,.cl-control>.cl-wide{width:100%}
        .cl-h>.cl-tall,.cl-box>.cl-tall,.cl-z>.cl-tall{align-self:stretch}
        .cl-divider{align-self:stretch;flex:0 0 1px;background:var(--cl-separator)}
        .cl-layered{position:relative;isolation:isolate}
        .cl-layer{position:absolute;inset:0;place-items:inherit}
        .cl-layer:has(>.cl-shape){pointer-events:none}
        .cl-behind{z-index:-1}
        .cl-unseen{position:absolute;width:1px;height:1px;margin:-1px;overflow:hidden;clip-path:inset(50%)}

        """

    private static let content: String = """
        .cl-text{white-space:pre-wrap;overflow-wrap:break-word;max-width:100%}
        .cl-clamped .cl-text{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:var(--cl-lines);
          overflow:hidden}
        .cl-selectable{-webkit-user-select:text;user-select:text;cursor:text}
        .cl time{font-variant-numeric:tabular-nums}
        .cl-expression{font-family:var(--cl-monospaced);font-size:.85em}
        .cl-label{gap:var(--cl-icon-gap,.4em)}
        .cl-icon{flex:none;width:var(--cl-icon-width,auto);max-width:none}
        .cl-title{align-items:start;gap:0}
        .cl-image{display:grid;place-items:center;flex:none;position:relative}
        .cl-glyph,.cl-asset{display:block;width:calc(1.25em*var(--cl-image-scale,1));
          height:calc(1.25em*var(--cl-image-scale,1))}
        .cl-mask{background:currentColor;mask-size:80% 80%;mask-position:center;mask-repeat:no-repeat}
        .cl-asset{background-size:contain;background-position:center;background-repeat:no-repeat}
        .cl-asset.cl-mask{mask-size:contain}
        .cl-mirrored:dir(rtl){scale:-1 1}
        .cl-tile{display:grid;place-items:center;min-width:2em;min-height:2em;max-width:12em;padding:.15em .45em;
          border-radius:.5em;background:var(--cl-fill);font:max(9px,.6em)/1.1 var(--cl-monospaced);text-align:center;
          overflow:hidden;overflow-wrap:anywhere;direction:ltr}
        .cl-shape,.cl-resizable{position:relative;min-width:min(10px,100%);min-height:min(10px,100%)}
        .cl-resizable{min-width:min(1.25em,100%);min-height:min(1.25em,100%)}
        :is(.cl-h,.cl-v)>.cl-shape{min-width:10px;min-height:10px}
        :is(.cl-h,.cl-v)>.cl-resizable,.cl-box:not([style*=width]):has(>.cl-resizable){min-width:1.25em}
        :is(.cl-h,.cl-v)>.cl-resizable,.cl-box:not([style*=height]):has(>.cl-resizable){min-height:1.25em}
        .cl-resizable>*,.cl-circle>svg{position:absolute;inset:0;width:100%;height:100%;min-width:0;min-height:0;
          max-width:none}
        .cl-shape{background:currentColor}
        .cl-roundedRectangle{border-radius:var(--cl-radius,8px)}
        .cl-capsule{border-radius:9999px}
        .cl-ellipse{border-radius:50%}
        .cl-stroked{background:none;border:var(--cl-stroke) solid}
        .cl-circle{background:none;border:0;fill:currentColor}
        .cl-circle>svg{overflow:visible}
        .cl-circle.cl-stroked circle{fill:none;stroke:currentColor;stroke-width:var(--cl-stroke);
          vector-effect:non-scaling-stroke}

        """

    private static let controls: String = """
        .cl-control{display:flex;align-items:center;justify-content:center;gap:8px;margin:0;padding:0;border:0;
          max-width:100%;background:none;font:inherit;color:inherit;text-align:inherit;text-decoration:none;
          cursor:pointer}
        .cl-standard,.cl-bordered{color:var(--cl-tint)}
        .cl-bordered,.cl-prominent{padding:.42em .9em;border-radius:1.1em;background:var(--cl-fill)}
        .cl-prominent,.cl-bordered[aria-checked=true]{color:#fff;background:var(--cl-tint)}
        .cl-destructive{--cl-tint:var(--cl-red)}
        .cl-on-mac :is(button.cl-standard:not(.cl-field),.cl-bordered,.cl-prominent){padding:.3em .8em;border-radius:.5em}
        :where(.cl-on-mac) button.cl-standard:where(:not(.cl-field)){color:var(--cl-primary);background:var(--cl-fill)}
        .cl :is(:disabled,[aria-disabled]){opacity:.4;cursor:default}
        .cl :focus-visible{outline:2px solid var(--cl-accentColor);outline-offset:2px}
        .cl-field{justify-content:space-between;color:inherit}
        .cl-field>input,.cl-field>:only-child{flex:1;min-width:0}
        .cl input{accent-color:var(--cl-tint)}
        .cl select{font:inherit;color:var(--cl-tint);background:none;border:0}
        .cl-disclosure{color:var(--cl-tertiary);font-size:.75em}
        .cl-track{flex:none;width:2.9em;height:1.75em;padding:.12em;border-radius:1em;background:rgba(120,120,128,.3);
          display:flex;font-size:min(1em,20px)}
        .cl-track::after{content:"";width:1.51em;border-radius:50%;background:#fff;box-shadow:0 1px 3px #0004}
        [aria-checked=true]>.cl-track{background:var(--cl-switch,var(--cl-green));justify-content:end}
        .cl-segments,.cl-cluster{display:flex;padding:2px;border-radius:1.1em;background:var(--cl-fill)}
        .cl-segments>*,.cl-cluster>*{flex:1 1 auto;padding:.3em .8em;border-radius:1em}
        .cl-segments>[aria-checked=true]{background:var(--cl-raised);box-shadow:0 1px 3px #0003}
        .cl-options>*{width:100%;justify-content:space-between;padding-block:.3em}
        .cl-options>[aria-checked=true]::after{content:"✓"}

        """

    private static let containers: String = """
        .cl-page{display:flex;flex-direction:column}
        .cl-content{flex:1 1 auto;justify-content:center}
        .cl-bar{justify-content:space-between;gap:16px;min-height:2.9em;padding:.4em 16px;
          border-block-end:1px solid var(--cl-separator);font-size:min(1em,21px)}
        .cl-bar>.cl-h{gap:4px 18px;flex:1 1 0;flex-wrap:wrap}
        .cl-bar>.cl-h:nth-child(2){flex:0 1 auto}
        .cl-bar>.cl-h:last-child{justify-content:end;min-width:min-content;flex-wrap:nowrap}
        .cl-bar .cl-control{min-width:24px;min-height:24px}
        .cl-bar .cl-icon{--cl-image-scale:1.15}
        .cl-bottom{border-block:1px solid var(--cl-separator);border-block-end:0}
        .cl-heading{margin:0;font:inherit;font-weight:600}
        .cl-tabbar{display:flex;justify-content:space-around;gap:8px;padding:7px 8px;font-size:11px;font-weight:500;
          border-block-start:1px solid var(--cl-separator);--cl-image-scale:1.9}
        .cl-tabbar>button.cl-control{flex:1;min-height:36px;color:var(--cl-secondary);background:none}
        .cl-tabbar>button.cl-control[aria-selected=true]{color:var(--cl-tint)}
        .cl-tabbar :is(.cl-label,.cl-control>.cl-h){flex-direction:column;gap:2px}
        .cl-dots{justify-content:center;border:0;--cl-image-scale:1}
        .cl-dots>button.cl-control{flex:0 0 24px}
        .cl-dots .cl-label:empty::after{content:"●"}
        .cl-list{padding:16px;background:var(--cl-systemGroupedBackground)}
        .cl-row{display:flex;align-items:center;position:relative;min-height:2.6em;padding:.45em 16px;
          background:var(--cl-raised)}
        .cl-row>:is(.cl-wide,.cl-control){flex:1}
        .cl-row>.cl-standard:not(.cl-field){justify-content:start}
        .cl-row:first-child,.cl-break+.cl-row{border-start-start-radius:12px;border-start-end-radius:12px}
        .cl-row:last-child,.cl-row:has(+.cl-break){border-end-start-radius:12px;border-end-end-radius:12px}
        .cl-row+.cl-row::before{content:"";position:absolute;inset-block-start:0;inset-inline:16px 0;
          border-block-start:1px solid var(--cl-separator);opacity:.6}
        .cl-row .cl-label{gap:var(--cl-icon-gap,.7em)}
        .cl-row .cl-icon{color:var(--cl-tint)}
        .cl-row :is(.cl-prominent,.cl-swipe,.cl-menu) .cl-icon{color:inherit}
        .cl-caption{justify-items:start;font-size:.78em;color:var(--cl-secondary)}
        .cl-break{padding:.5em 16px}
        .cl-row+.cl-break:has(+.cl-row){margin-block-start:.5em}
        .cl-break:first-child:has(>*>.cl-h:empty){display:none}
        .cl-menu,.cl-alert,.cl-sheet{padding:6px 0;border:0;border-radius:14px;color:var(--cl-primary);
          background:var(--cl-raised);box-shadow:0 0 0 1px var(--cl-fill),0 6px 20px #0002;min-width:min(12em,100%)}
        .cl-menu[popover]{position-area:block-end span-inline-start;position-try:flip-block,flip-inline;margin:6px 0;
          min-width:12em}
        .cl-menu-holder{grid-template-rows:none;gap:6px}
        .cl-menu>*{width:100%;padding:.5em 16px}
        .cl-menu>.cl-box:has(.cl-control){padding:0}
        .cl .cl-menu .cl-control{width:100%;padding:.5em 16px;color:inherit;background:none}
        .cl .cl-menu .cl-control:not(.cl-field){justify-content:start}
        .cl .cl-menu .cl-destructive{color:var(--cl-red)}
        .cl-menu .cl-field:has(>.cl-options){padding:0}
        .cl-menu>.cl-text{display:block}
        .cl-menu>:is(.cl-divider,.cl-caption:has(>.cl-h:empty)){display:block;height:1px;margin-block:5px;padding:0;
          background:var(--cl-separator)}
        .cl-menu>.cl-caption:first-child:has(>.cl-h:empty){display:none}
        .cl-menu .cl-label{gap:var(--cl-icon-gap,.7em)}
        .cl-alert,.cl-sheet{padding:14px}
        .cl-alert{display:grid;gap:8px;text-align:center}
        .cl-alert>.cl-control{padding:.6em 1em;border-radius:1.3em;background:var(--cl-fill)}
        .cl-swipe{display:flex;justify-content:end;gap:6px}
        .cl-swipe .cl-control{--cl-tint:var(--cl-gray)}
        .cl-swipe .cl-destructive{--cl-tint:var(--cl-red)}
        .cl .cl-swipe button.cl-control{padding:.5em 1em;border-radius:1.2em;color:#fff;
          background:var(--cl-switch,var(--cl-tint))}

        """
}
