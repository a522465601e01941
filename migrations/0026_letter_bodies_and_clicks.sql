CREATE TABLE "letter_clicks" (
	"link_id" text NOT NULL,
	"reader" text NOT NULL,
	"contact_id" text,
	"clicked_at" timestamp (3) with time zone,
	"visited_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "letter_clicks_link_id_reader_pk" PRIMARY KEY("link_id","reader")
);
--> statement-breakpoint
CREATE TABLE "letter_links" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"letter_id" text NOT NULL,
	"url" text NOT NULL,
	"label" text NOT NULL,
	"position" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "newsletter_versions" ADD COLUMN "content" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "newsletters" ADD COLUMN "content" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "letter_clicks" ADD CONSTRAINT "letter_clicks_link_id_letter_links_id_fk" FOREIGN KEY ("link_id") REFERENCES "public"."letter_links"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letter_clicks" ADD CONSTRAINT "letter_clicks_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letter_links" ADD CONSTRAINT "letter_links_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "letter_clicks_contact_id_index" ON "letter_clicks" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "letter_links_letter_id_index" ON "letter_links" USING btree ("letter_id");--> statement-breakpoint
CREATE INDEX "letter_links_company_id_index" ON "letter_links" USING btree ("company_id");